<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships" %}
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
{% for sheet in sheets %}
<Relationship Id="rId{{ loop.index }}" Type="{{ kind }}/worksheet" Target="worksheets/sheet{{ loop.index }}.xml"/>
{% endfor %}
<Relationship Id="rId98" Type="{{ kind }}/styles" Target="styles.xml"/>
<Relationship Id="rId99" Type="{{ kind }}/sharedStrings" Target="sharedStrings.xml"/>
</Relationships>
