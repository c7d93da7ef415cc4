import { Plus, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { IconButton } from "../parts/icon-button.js";
import { humanise } from "../parts/wording.js";
import { Choice } from "./choice.js";
import { DataView, isWide } from "./data-view.js";
import { fieldIn, isEdited, pathTo, Picked, pickedOf, type Problems, Typed } from "./draft.js";
import { FormerValue } from "./former-value.js";
import type { Shape } from "./shape.js";

interface FieldProps {
  shape: Shape;
  path: string;
  /** Absent for a group that has no heading. */
  label?: string;
  /** Whether the label is for screen readers alone. */
  quiet?: boolean;
  value: unknown;
  /** What the server showed, to mark an edit. */
  original?: { value: unknown };
  required?: boolean;
  problems: Problems;
  onChange: (value: unknown) => void;
}

const textOf = (shape: Shape, value: unknown): string => {
  if (value instanceof Typed) return value.text;
  if (shape.kind === "text" && typeof value === "string") return value;
  return value === undefined || value === null ? "" : JSON.stringify(value, undefined, 2);
};

/** One field of a form, with its label and its problem, or a group of them. */
export function Field(props: FieldProps): ReactNode {
  const id = useId();
  const { shape, path, label, quiet, original, problems } = props;
  const value = props.value === undefined ? shape.initial : props.value;
  // The form shows what is wrong with it as a whole.
  const problem = path === "" && shape.kind === "object" ? undefined : problems.get(path);
  const simple = !shape.readOnly && ["text", "number", "json", "boolean"].includes(shape.kind);
  const wide =
    quiet ||
    label === undefined ||
    (shape.readOnly ? isWide(value) : !(simple || shape.kind === "choice") || isWide(original?.value));
  const edited = original && shape.kind !== "object" && isEdited(shape, props.value, original.value);
  const described = { "aria-describedby": `${id}-notes`, "aria-invalid": problem !== undefined };

  return (
    <div
      className={wide ? "row wide" : "row"}
      {...(!simple && label !== undefined && { role: "group", "aria-labelledby": `${id}-label` })}
    >
      {label !== undefined && (
        <label id={`${id}-label`} htmlFor={simple ? id : undefined} className={quiet ? "unseen" : undefined}>
          {label}
        </label>
      )}
      <div className="control">
        {shape.readOnly ? (
          <DataView value={value} />
        ) : (
          <Control {...props} value={value} input={{ id, ...described }} />
        )}
        <div id={`${id}-notes`}>
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          {edited && <FormerValue shape={shape} value={original.value} />}
          {shape.description && <p className="hint">{shape.description}</p>}
        </div>
      </div>
    </div>
  );
}

function Control({
  shape,
  path,
  label,
  value,
  original,
  required,
  problems,
  onChange,
  input,
}: FieldProps & { input: { id: string } }): ReactNode {
  const typed = {
    ...input,
    onChange: ({ target }: { target: { value: string } }) => onChange(new Typed(target.value)),
  };
  switch (shape.kind) {
    case "boolean":
      return (
        <input
          {...input}
          type="checkbox"
          checked={value === true}
          onChange={({ target }) => onChange(target.checked)}
        />
      );
    case "number":
      return (
        <input {...typed} value={textOf(shape, value)} type="text" inputMode="decimal" autoComplete="off" />
      );
    case "json":
      return (
        <textarea
          {...typed}
          value={textOf(shape, value)}
          className="code"
          rows={1}
          placeholder="JSON"
          spellCheck={false}
        />
      );
    case "text":
      if (shape.format === "date") return <input {...typed} value={textOf(shape, value)} type="date" />;
      if (shape.format)
        return (
          <input
            {...typed}
            value={textOf(shape, value)}
            type="text"
            inputMode={shape.format === "email" ? "email" : undefined}
          />
        );
      return (
        <textarea
          {...typed}
          value={textOf(shape, value)}
          rows={1}
          placeholder={required ? undefined : "Optional"}
        />
      );
    case "choice": {
      const options =
        required && !shape.nullable
          ? shape.options
          : [...shape.options, { value: required ? null : undefined, label: "None" }];
      const index = options.findIndex(
        (option) => JSON.stringify(option.value ?? null) === JSON.stringify(value ?? null),
      );
      return (
        <Choice
          id={input.id}
          label={label}
          options={options.map((option) => option.label)}
          index={index}
          onPick={(picked) => onChange(options[picked]?.value)}
        />
      );
    }
    case "union": {
      const { index, draft } = pickedOf(shape.variants, value);
      const variant = shape.variants[index] ?? shape;
      return (
        <div className="fields">
          <Choice
            id={input.id}
            label={label}
            options={shape.variants.map(variantName)}
            index={index}
            onPick={(picked) => onChange(new Picked(picked, undefined))}
          />
          <Field
            key={index}
            shape={variant}
            path={path}
            label={variantName(variant)}
            quiet
            required
            value={draft}
            problems={new Map([...problems].filter(([at]) => at !== path))}
            onChange={(next) => onChange(new Picked(index, next))}
          />
        </div>
      );
    }
    case "object":
      return (
        <div className={label === undefined ? "fields" : "fields nested"}>
          {shape.fields
            .filter((field) => !field.required || constantOf(field.shape) === undefined)
            .map(({ name, required, shape }) => (
              <Field
                key={name}
                shape={shape}
                path={pathTo(path, name)}
                label={shape.title ?? humanise(name)}
                value={fieldIn(value, name)}
                original={original && { value: fieldIn(original.value, name) }}
                required={required}
                problems={problems}
                onChange={(next) => onChange({ ...(value as object), [name]: next })}
              />
            ))}
        </div>
      );
    case "list": {
      const items: unknown[] = Array.isArray(value) ? value : [];
      return (
        <div className="fields">
          {items.map((item, index) => (
            <div key={index} className="list-item">
              <Field
                shape={shape.item}
                path={pathTo(path, index)}
                label={`${label ?? "Item"} ${index + 1}`}
                quiet
                required
                value={item}
                problems={problems}
                onChange={(next) => onChange(items.with(index, next))}
              />
              <IconButton
                icon={X}
                label={`Remove ${label ?? "item"} ${index + 1}`}
                onClick={() => onChange(items.toSpliced(index, 1))}
              />
            </div>
          ))}
          <button
            type="button"
            className="text-button"
            aria-label={`Add to ${label ?? "the list"}`}
            onClick={() => onChange([...items, undefined])}
          >
            <Plus /> Add
          </button>
        </div>
      );
    }
  }
}

/** A field that can have only one value needs no control. */
function constantOf(shape: Shape): unknown {
  return shape.kind === "choice" && shape.options.length === 1 ? shape.initial : undefined;
}

function variantName(shape: Shape): string {
  if (shape.title) return shape.title;
  if (shape.kind !== "object") return humanise(shape.kind);
  const tag = shape.fields.map((field) => constantOf(field.shape)).find((value) => typeof value === "string");
  return humanise(tag ?? shape.fields.map(({ name }) => name).join(", "));
}
