"""Small real workbooks for the reader's tests."""

import zipfile
from datetime import date
from xml.sax.saxutils import escape, quoteattr

from campaign_manager.exchange.sheets import column_letter

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"


def save_zip(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return path


def save_xlsx(path, sheets, hidden=(), first_row=1):
    def cell(value, place):
        if str(value).startswith("#"):
            return f'<c r="{place}" t="e"><f>A1/0</f><v>{value}</v></c>'
        if str(value).startswith("="):
            return f'<c r="{place}"><f>{value[1:]}</f><v/></c>'
        if isinstance(value, date):
            return f'<c r="{place}" t="d"><v>{value}</v></c>'
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>' if value else ""
        return f'<c r="{place}"><v>{value}</v></c>'

    members, tabs, links = {}, "", ""
    for number, (name, rows) in enumerate(sheets.items(), 1):
        body = ""
        for line, row in enumerate(rows, first_row):
            cells = "".join(cell(value, f"{column_letter(at)}{line}") for at, value in enumerate(row))
            body += f'<row r="{line}">{cells}</row>'
        sheet = f"worksheets/sheet{number}.xml"
        members[f"xl/{sheet}"] = f'<worksheet xmlns="{MAIN}"><sheetData>{body}</sheetData></worksheet>'
        state = "hidden" if name in hidden else "visible"
        tabs += f'<sheet name={quoteattr(name)} sheetId="{number}" state="{state}" r:id="r{number}"/>'
        links += f'<Relationship Id="r{number}" Type="{RELATIONS}/worksheet" Target="{sheet}"/>'
    book = f'<Relationship Id="r1" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    members["_rels/.rels"] = f'<Relationships xmlns="{PACKAGE}">{book}</Relationships>'
    members["xl/_rels/workbook.xml.rels"] = f'<Relationships xmlns="{PACKAGE}">{links}</Relationships>'
    members["xl/workbook.xml"] = (
        f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>{tabs}</sheets></workbook>'
    )
    return save_zip(path, members)


def save_ods(path, sheets, repeat=1):
    def cell(value):
        if str(value).startswith("#"):
            kind = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
            return f"<table:table-cell {kind}><text:p>{value}</text:p></table:table-cell>"
        if isinstance(value, date):
            return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
        if isinstance(value, str):
            text = "".join(f"<text:p>{escape(line)}</text:p>" for line in value.splitlines())
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    # LibreOffice pads a formatted sheet out to its last column and row.
    margin = '<table:table-cell table:number-columns-repeated="16000"/>'
    tables = ""
    for name, rows in sheets.items():
        lines = [(repeat, "".join(map(cell, row)) + margin) for row in rows] + [(1_000_000, margin)]
        body = "".join(
            f'<table:table-row table:number-rows-repeated="{count}">{cells}</table:table-row>'
            for count, cells in lines
        )
        tables += f"<table:table table:name={quoteattr(name)}>{body}</table:table>"
    spaces = " ".join(f'xmlns:{name}="{OASIS}:{name}:1.0"' for name in ("office", "table", "text", "calcext"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>{tables}"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return save_zip(
        path,
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{OASIS}:manifest:1.0"/>',
            "content.xml": content,
        },
    )
