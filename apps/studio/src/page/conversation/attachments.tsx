import type { ContentPart } from "@ag-ui/core";
import { Paperclip, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { IconButton } from "../parts/icon-button.js";

/** A file that goes with the next message. */
export interface Attachment {
  name: string;
  part: ContentPart;
}

const MEDIA = ["image", "audio", "video"] as const;

function read(file: File): Promise<Attachment> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("error", () => reject(new Error(`${file.name} could not be read.`)));
    reader.addEventListener("load", () => {
      const url = reader.result as string;
      const mimeType = file.type || "application/octet-stream";
      const source = { type: "data", mimeType, value: url.slice(url.indexOf(",") + 1) } as const;
      const type = MEDIA.find((each) => mimeType.startsWith(`${each}/`)) ?? "document";
      resolve({ name: file.name, part: { type, source, metadata: { filename: file.name } } });
    });
    reader.readAsDataURL(file);
  });
}

export function AttachButton({
  onAttach,
  onError,
}: {
  onAttach: (attachments: Attachment[]) => void;
  onError: (error: Error) => void;
}): ReactNode {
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
          Promise.all([...(target.files ?? [])].map(read)).then(onAttach, onError);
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
  attachments: Attachment[];
  onChange: (attachments: Attachment[]) => void;
}): ReactNode {
  return attachments.map(({ name }, index) => (
    <p key={index} className="attachment">
      <Paperclip /> {name}
      <IconButton
        icon={X}
        label={`Remove ${name}`}
        onClick={() => onChange(attachments.toSpliced(index, 1))}
      />
    </p>
  ));
}
