import { useEffect, useRef, useState } from "preact/hooks";

/**
 * Takes files that are dropped anywhere on the page, since after a near miss the browser would leave
 * the page to show the file. Returns whether files are being held over the page.
 */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    const handle = (event: DragEvent) => {
      const hasFiles = event.dataTransfer?.types.some((type) => type.toLowerCase() === "files");
      if (!event.dataTransfer || !hasFiles) return; // the field itself takes dragged text
      event.preventDefault();
      // Leaving one element for another is followed at once by a dragover.
      setHovering(event.type === "dragover");
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, handle);
    return () => {
      for (const type of types) removeEventListener(type, handle);
    };
  }, []);
  return hovering;
}
