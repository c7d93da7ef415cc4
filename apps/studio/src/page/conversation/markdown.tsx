import { memo, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { blocksOf } from "./blocks.js";

const PLUGINS = [remarkGfm];

/** A link to the web or to mail. Any other address stays text. */
export function OutLink({ href, children }: { href?: unknown; children?: ReactNode }): ReactNode {
  if (typeof href !== "string" || !/^(https?:\/\/|mailto:)/i.test(href)) return <span>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

const COMPONENTS: Components = {
  a: OutLink,
  // Loading an image would send whatever a model has put into its address to that host.
  img: ({ src, alt }) => <OutLink href={src}>Image: {alt || "untitled"}</OutLink>,
  // These scroll sideways, which a keyboard can do only with the focus.
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
  input: ({ checked }) => <input type="checkbox" aria-label="Done" checked={checked} disabled />,
};

const Block = memo(function Block({ text }: { text: string }): ReactNode {
  return (
    <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  );
});

/** Markdown, in which HTML stays text. As it grows, only its last block is parsed again. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown">
      {blocksOf(text).map((block, index) => (
        <Block key={index} text={block} />
      ))}
    </div>
  );
});
