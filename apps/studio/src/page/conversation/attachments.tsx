import { Paperclip, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { IconButton } from "../parts/icon-button.js";
import { type FilePart, nameOf, SharedFile } from "./file.js";

const MEDIA = ["image", "audio", "video"] as const;

/** A file as a part of the next message. */
export function readFile(file: File): Promise<FilePart> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    const fail = (): void => reject(new Error(`${file.name} could not be read.`));
    reader.addEventListener("error", fail);
    reader.addEventListener("load", () => {
      const url = reader.result as string | null;
      // For a file that is too large for one string, the browser gives none.
      if (!url) return fail();
      const mimeType = file.type || "application/octet-stream";
      const source = { type: "data", mimeType, value: url.slice(url.indexOf(",") + 1) } as const;
      const type = MEDIA.find((each) => mimeType.startsWith(`${each}/`)) ?? "document";
      resolve({ type, source, metadata: { filename: file.name } });
    });
    reader.readAsDataURL(file);
  });
}

export function AttachButton({ onChoose }: { onChoose: (files: FileList | null) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon={Paperclip} label="Attach a file" onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onChoose(target.files);
          target.value = "";
        }}
      />
    </>
  );
}

export function AttachmentList({
  attachments,
  onChange,
}: {
  attachments: FilePart[];
  onChange: (attachments: FilePart[]) => void;
}): ReactNode {
  return (
    <div className="attachments">
      {attachments.map((part, index) => (
        <SharedFile key={index} part={part}>
          <IconButton
            icon={X}
            label={`Remove ${nameOf(part)}`}
            onClick={() => onChange(attachments.toSpliced(index, 1))}
          />
        </SharedFile>
      ))}
    </div>
  );
}
