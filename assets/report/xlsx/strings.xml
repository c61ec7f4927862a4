<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
{% for text in texts %}
<si><t>{{ text }}</t></si>
{% endfor %}
</sst>
