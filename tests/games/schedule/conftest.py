import pytest
from django.contrib.auth.models import Group, User
from django.test import Client


@pytest.fixture
def editor(world):
    """A browser signed in as staff who are in the Editors group, and nothing more."""
    user = User.objects.create_user("ed", is_staff=True)
    user.groups.add(Group.objects.get(name="Editors"))
    client = Client()
    client.force_login(user)
    return client
