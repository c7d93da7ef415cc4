import type { ReactNode } from "react";

const MOST_RADIOS = 6;

/** Radio buttons, or a menu where they would be too many. */
export function Choice({
  id,
  label,
  options,
  index,
  onPick,
}: {
  id: string;
  label?: string;
  options: string[];
  index: number;
  onPick: (index: number) => void;
}): ReactNode {
  if (options.length > MOST_RADIOS) {
    return (
      <select aria-label={label} value={index} onChange={({ target }) => onPick(Number(target.value))}>
        {index < 0 && <option value={-1}>Choose…</option>}
        {options.map((option, each) => (
          <option key={each} value={each}>
            {option}
          </option>
        ))}
      </select>
    );
  }
  return (
    <div className="choices">
      {options.map((option, each) => (
        <label key={each}>
          <input type="radio" name={id} checked={each === index} onChange={() => onPick(each)} />
          {option}
        </label>
      ))}
    </div>
  );
}
