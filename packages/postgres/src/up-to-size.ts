/**
 * SQL for the `columns` of a page, in the given `order`, to the row that takes its `json` to the parameter
 * `maxBytes`, which may be null. The length of a text is known without reading it.
 */
export function upToSize(columns: string, page: string, maxBytes: string, order = "cursor"): string {
  return `SELECT ${columns} FROM (
    SELECT *, sum(octet_length(json)) OVER (ORDER BY ${order}) - octet_length(json) AS earlier FROM (${page}) page
  ) sized WHERE earlier < coalesce(${maxBytes}::float8, 'infinity') ORDER BY ${order}`;
}
