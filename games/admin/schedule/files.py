"""Import, with its dry run, and export."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from games.admin.schedule.pages import DayField, author, page, to_calendar
from games.rules import Refused
from games.schedule.files import exporting, importing, sheets
from games.schedule.slots import FIRST_DAY, LAST_DAY

LISTED_CHANGES = 500
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class ImportForm(forms.Form):
    file = forms.FileField(widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}))


class ExportForm(forms.Form):
    first = DayField(label="From", required=False)
    last = DayField(label="To", required=False)
    format = forms.ChoiceField(choices=[(name, name) for name in exporting.WRITERS])


def import_file(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    report, dry_run = None, "save" not in request.POST
    if form.is_valid():
        data = form.cleaned_data["file"].read(sheets.MOST_BYTES + 1)
        try:
            report = importing.import_file(data, author(request), dry_run=dry_run)
        except Refused as refusal:
            form.add_error("file", refusal.message)
    if report and not report.errors and not dry_run:
        messages.success(request, f"Imported {report.summary}.")
        if report.changes:
            return to_calendar(report.changes[0].slot.day)
        return redirect("admin:games_daily_changelist")
    changes = report.changes if report else []
    return page(
        request,
        "import",
        "Import a file",
        form=form,
        report=report,
        listed=changes[:LISTED_CHANGES],
        unlisted=len(changes[LISTED_CHANGES:]),
    )


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    form = ExportForm(request.GET or None)
    if not form.is_valid():
        return page(request, "export", "Export the schedule", form=form)
    first, last, suffix = form.cleaned_data.values()
    data = exporting.WRITERS[suffix](exporting.records(first or FIRST_DAY, last or LAST_DAY))
    response = HttpResponse(data, content_type=CONTENT_TYPES[suffix])
    response["Content-Disposition"] = f'attachment; filename="schedule.{suffix}"'
    return response
