from django.urls import include, path

urlpatterns = [
    path("api/", include("frontend.api.urls")),
]
