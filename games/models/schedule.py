from django.db import models


class Daily(models.Model):
    """The answer for one game and mode on one day."""

    class Source(models.TextChoices):
        HAND = "hand", "Set by hand"
        GENERATED = "generated", "Generated"

    day = models.DateField()
    game = models.CharField(max_length=20)
    mode = models.CharField(max_length=20)
    answer = models.CharField(max_length=60)
    source = models.CharField(max_length=10, choices=Source, default=Source.HAND)
    frozen = models.BooleanField(default=False, help_text="Someone has begun it.")

    class Meta:
        verbose_name_plural = "dailies"
        constraints = [models.UniqueConstraint(fields=["day", "game", "mode"], name="one_daily")]

    def __str__(self) -> str:
        return f"{self.day} {self.game} {self.mode}"


class BlockedWord(models.Model):
    """A word that is never an answer. It may still be guessed."""

    word = models.CharField(max_length=20, unique=True)

    def __str__(self) -> str:
        return self.word
