import type { ReactNode } from "react";

export function FileButton({ accept, onFiles }: { accept?: string; onFiles: (files: File[]) => void }): ReactNode {
  return (
    <label className="button outline-offset-2 has-focus-visible:outline-2">
      Open a file
      <input
        type="file"
        accept={accept}
        multiple
        className="sr-only"
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Otherwise choosing the same file again would be no change.
          target.value = "";
        }}
      />
    </label>
  );
}
