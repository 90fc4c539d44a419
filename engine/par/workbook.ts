// Only `arcana par` loads this file, and only for a workbook.
import writeExcelFile, { type CellObject, type Feature, type Row as SheetRow } from "write-excel-file/universal";
import { getOrderOfSiblings, insertElementMarkupAccordingToOrderOfSiblings } from "write-excel-file/utility";
import { total } from "../rules/total.ts";
import { textColumnsOf, textOf, type Cell, type Format, type Page, type Sheet, type Table } from "./sheet.ts";

const [INK, DIM, LINE, BAND] = ["#2B2545", "#5F5B73", "#B9B5CC", "#EEECF6"];
const LINE_HEIGHT = 14;
/** In characters. */
const WIDTH = { least: 11, padding: 3, most: 60, page: 96, portrait: 125 };

/** A page as a worksheet. */
interface Layout {
  readonly name: string;
  readonly widths: readonly number[];
  readonly rows: SheetRow[];
  /** The row of its column headings, from 1, where it has only one table. */
  readonly headingRow: number | undefined;
}

/** The sheet as the bytes of an .xlsx file. */
export async function workbookOf(sheet: Sheet): Promise<Uint8Array> {
  const layouts = sheet.pages.map((page) => layoutOf(sheet, page));
  const worksheets = layouts.map(({ name, widths, rows, headingRow }) => ({
    sheet: name,
    data: rows,
    columns: widths.map((width) => ({ width })),
    showGridLines: false,
    ...(headingRow && { stickyRowsCount: headingRow }),
  }));
  const blob = await writeExcelFile(worksheets, {
    fontFamily: "Calibri",
    fontSize: 10,
    features: [printSetup(layouts)],
  }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

function layoutOf({ title, lead }: Sheet, { name, tables }: Page): Layout {
  const widths = widthsOf(tables);
  /** A cell that runs on to the last column. No spreadsheet fits a row to such a cell by itself. */
  const across = (cell: CellObject, from = 0): SheetRow => {
    const room = total(widths.slice(from), (width) => width);
    const size = (cell.fontSize ?? 10) / 10;
    const lines = Math.max(1, Math.ceil((String(cell.value).length * size) / room));
    const columnSpan = widths.length - from;
    const height = Math.min(400, lines * LINE_HEIGHT * size);
    return [
      { ...cell, align: "left", alignVertical: "top", wrap: true, height, columnSpan },
      ...new Array<null>(columnSpan - 1).fill(null),
    ];
  };
  const rows = [
    across({ ...cellOf(title), fontSize: 14, fontWeight: "bold", textColor: INK }),
    across({ ...cellOf(lead), textColor: DIM }),
  ];
  let headingRow: number | undefined;
  for (const table of tables) {
    rows.push([], across({ ...cellOf(table.title), fontSize: 12, fontWeight: "bold", textColor: INK }));
    if (table.note) rows.push(across({ ...cellOf(table.note), textColor: DIM }));
    if (table.columns && tables.length === 1) headingRow = rows.length + 1;
    const facts = (): SheetRow[] =>
      table.rows.map(({ cells: [label, value] }) => [
        { ...cellOf(label!), textColor: DIM, alignVertical: "top" },
        ...across(cellOf(value!), 1),
      ]);
    for (const row of table.columns ? gridOf(table) : facts()) rows.push(row);
  }
  return { name, widths, rows, headingRow };
}

function gridOf(table: Table): SheetRow[] {
  const styles = textColumnsOf(table).map((isText, at): CellObject =>
    isText ? { align: "left", ...(at > 0 && { indent: 1 }) } : { align: "right" },
  );
  const heading: CellObject = { fontWeight: "bold", textColor: "#FFFFFF", backgroundColor: INK };
  const sum: CellObject = { fontWeight: "bold", backgroundColor: BAND, topBorderStyle: "thin", topBorderColor: LINE };
  const ruled: CellObject = { bottomBorderStyle: "hair", bottomBorderColor: LINE };
  return [
    styles.map((style, at) => ({ ...cellOf(table.columns![at]!), ...style, ...heading })),
    ...table.rows.map(({ cells, isTotal }) =>
      styles.map((style, at) => ({ ...cellOf(cells[at] ?? null), ...style, ...(isTotal ? sum : ruled) })),
    ),
  ];
}

/** Text is typed and formatted as text, so that `=1+1` and `007` stay as they are, even once they are edited. */
function cellOf(cell: Cell): CellObject {
  if (cell === null) return {};
  if (typeof cell !== "string") return { value: cell.value, type: Number, format: patternOf(cell.format) };
  // Excel shows a long cell in the text format as a row of #.
  return { value: cell, type: String, ...(cell.length <= 255 && { format: "@" }) };
}

function patternOf({ digits, style }: Format): string {
  const fraction = digits > 0 ? `.${"0".repeat(digits)}` : "";
  if (style === "scientific") return `0${fraction}E+00`;
  return style === "plain" ? "0" : `#,##0${fraction}${style === "percent" ? "%" : ""}`;
}

/** Each column fits its longest cell. A last, empty one leaves room for notes where the tables are narrow. */
function widthsOf(tables: readonly Table[]): number[] {
  const widths: number[] = [];
  for (const { columns, rows } of tables) {
    const lines = columns ? [columns, ...rows.map(({ cells }) => cells)] : rows.map(({ cells }) => cells.slice(0, 1));
    for (const line of lines) {
      line.forEach((cell, at) => {
        const text = textOf(cell);
        // Capitals are wider than the digit that widths are measured in.
        const width = text.length + 0.25 * text.replace(/[^A-Z]/g, "").length + WIDTH.padding;
        widths[at] = Math.min(WIDTH.most, Math.max(widths[at] ?? WIDTH.least, Math.ceil(width)));
      });
    }
  }
  const short = WIDTH.page - total(widths, (width) => width);
  return short > 0 || widths.length < 2 ? [...widths, Math.max(short, WIDTH.least)] : widths;
}

/** Each worksheet prints one page wide, with its headings on every page, and its name and the page's number below. */
function printSetup(layouts: readonly Layout[]): Feature<Blob> {
  const worksheet = "xl/worksheets/sheet{id}.xml";
  const elementsOf = ({ widths }: Layout): string[] => [
    '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>',
    '<pageMargins left="0.5" right="0.5" top="0.6" bottom="0.7" header="0.3" footer="0.35"/>',
    `<pageSetup paperSize="9" orientation="${total(widths, (width) => width) > WIDTH.portrait ? "landscape" : "portrait"}" fitToHeight="0"/>`,
    "<headerFooter><oddFooter>&amp;L&amp;A&amp;RPage &amp;P of &amp;N</oddFooter></headerFooter>",
  ];
  const order = getOrderOfSiblings(worksheet, "worksheet")!;
  const titles = layouts.flatMap(({ name, headingRow: row }, at) =>
    row ? [`<definedName name="_xlnm.Print_Titles" localSheetId="${at}">'${name}'!$${row}:$${row}</definedName>`] : [],
  );
  const withElement = (xml: string, element: string): string =>
    insertElementMarkupAccordingToOrderOfSiblings(xml, element, order, "worksheet");
  return {
    files: {
      transform: {
        [worksheet]: {
          transform: (xml, _, { sheetIndex }) => elementsOf(layouts[sheetIndex]!).reduce(withElement, xml),
        },
        "xl/workbook.xml": {
          transform: (xml) => xml.replace("<definedNames/>", () => `<definedNames>${titles.join("")}</definedNames>`),
        },
      },
    },
  };
}
