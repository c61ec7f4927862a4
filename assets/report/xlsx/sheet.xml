<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set widths = {"player": 24, "level": 18, "finished": 18, "last_played": 18, "flags": 26, "weak_topics": 36, "question": 15, "result_id": 36} %}
<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>
{% for heading in headings %}
<col min="{{ loop.index }}" max="{{ loop.index }}" width="{{ widths.get(heading, 11) }}" customWidth="1"/>
{% endfor %}
</cols>
<sheetData><row>ROWS</row></sheetData>
</worksheet>
