from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest

from games.admin.browsing import ModelAdmin
from games.common.errors import Refused
from games.models import BlockedWord
from games.rules.typed import fold
from games.schedule import days, months
from games.schedule.slots import KINDS


class BlockedWordForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = BlockedWord
        fields = ["word"]
        help_texts = {"word": "One word, or a point such as 6 6 6. Players may still guess it."}

    def clean_word(self) -> str:
        """Spelt as answers are, or it would never match one."""
        text = fold(self.cleaned_data["word"], "bad_word")
        if text.isascii() and text.isalpha():
            return text
        for kind in KINDS.values():
            with suppress(Refused):
                if kind.rules.parts(answer := kind.read_answer(text)) == {answer}:
                    return answer
        raise forms.ValidationError("Give one word in the letters A to Z, or one point.")


@admin.register(BlockedWord)
class BlockedWordAdmin(ModelAdmin):
    summary = "Words and points that are never an answer."
    form = BlockedWordForm
    search_fields = ["word"]
    ordering = ["word"]

    def save_model(self, request: HttpRequest, obj: BlockedWord, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if flagged := months.flagged_days(since=days.today()):
            messages.warning(request, f"Days to come that the calendar now flags: {len(flagged)}.")
