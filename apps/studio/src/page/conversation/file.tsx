import type { ContentPart } from "@ag-ui/core";
import { Download, FileText } from "lucide-react";
import { memo, type ReactNode, useEffect, useState } from "react";
import { fieldIn } from "../forms/draft.js";
import { OutLink } from "./markdown.js";

export type FilePart = Exclude<ContentPart, { type: "text" }>;

/** No script runs in these. An SVG can hold one, and so is a file like any other. */
const PICTURE = /^image\/(png|jpeg|gif|webp|avif|bmp)$/;

/** A file in a message: its name, a way to save it, and the picture if it is one. Nothing is fetched from another host. */
export const SharedFile = memo(function SharedFile({
  part,
  children,
}: {
  part: FilePart;
  children?: ReactNode;
}): ReactNode {
  const { source } = part;
  const [type, name] = [typeOf(part), nameOf(part)];
  const data = source.type === "data" ? source.value : undefined;
  const isPicture = PICTURE.test(type);
  // Whatever the file says it is, opening its address must not make it a page of this origin.
  const address = useAddress(data, isPicture ? type : "application/octet-stream");
  const [broken, setBroken] = useState<string>();
  return (
    <figure className="file">
      {isPicture && address && broken !== address.url && (
        <img src={address.url} alt={name} onError={() => setBroken(address.url)} />
      )}
      <figcaption>
        <FileText />
        {data === undefined ? <OutLink href={source.value}>{name}</OutLink> : <span>{name}</span>}
        {address && <small>{sizeText(address.size)}</small>}
        {address === null && <small>damaged</small>}
        {children ??
          (address && (
            <a
              className="icon-button"
              href={address.url}
              download={name}
              aria-label={`Download ${name}`}
              title="Download"
            >
              <Download />
            </a>
          ))}
      </figcaption>
    </figure>
  );
});

const typeOf = ({ source }: FilePart): string => source.mimeType?.split(";")[0]?.trim().toLowerCase() ?? "";

/** One that came with no name goes by its kind, as in `image.png`. */
export function nameOf(part: FilePart): string {
  const given = fieldIn(part.metadata, "filename");
  if (typeof given === "string" && given.trim() !== "") return given;
  const [, ending] = /\/([a-z\d]{2,4})(\+xml)?$/.exec(typeOf(part)) ?? [];
  return ending ? `${part.type}.${ending}` : part.type;
}

/** A URL for base64 data, for as long as it is shown. It is `null` if the text is not base64. */
function useAddress(
  data: string | undefined,
  type: string,
): { url: string; size: number } | null | undefined {
  const [address, setAddress] = useState<{ url: string; size: number } | null>();
  useEffect(() => {
    if (data === undefined) return undefined;
    const bytes = bytesOf(data);
    if (!bytes) return setAddress(null);
    const url = URL.createObjectURL(new Blob([bytes], { type }));
    setAddress({ url, size: bytes.length });
    return () => URL.revokeObjectURL(url);
  }, [data, type]);
  return address;
}

/** Some clients send a whole data URL, or base64's URL-safe letters. */
function bytesOf(data: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    const text = atob(
      data
        .replace(/^data:[^,]*,/, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  } catch {
    return undefined;
  }
}

function sizeText(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_500 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
