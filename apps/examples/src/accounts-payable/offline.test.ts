import { expect, test } from "vitest";
import { readInvoice } from "./offline.js";

test.each([
  ["Acme Supplies, invoice A-100, total $1,250.00", "Acme Supplies", "A-100", 1250],
  ["INVOICE NO. 77/b\r\nCITY POWER\r\nNet $100\r\nTax $8\r\nTotal due: US$ 108.", "City Power", "77/b", 108],
  ["Please pay quayside storage $9.5 for invoice #12", "Quayside Storage", "12", 9.5],
  ["Acme Supplies for City Power, invoice 1 and invoice 2, $3 or $4", null, null, null],
  ["Unknown Ltd, invoice 5, total $1.250,00", null, "5", null],
  ["Acme Supplies, credit on invoice 5, total -$40", "Acme Supplies", "5", null],
  ["Acme Supplies, invoice 5, total A$40", "Acme Supplies", "5", null],
  ["Acme Supplies, invoice 5, total $4k", "Acme Supplies", "5", null],
])("the stand-in reads %j", (text, vendor, number, amount) => {
  expect(readInvoice(text)).toEqual({ vendor, number, amount });
});
