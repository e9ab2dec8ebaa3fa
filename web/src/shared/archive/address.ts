import type { Line } from "../../base/api/types";

const withQuery = (path: string, query: Record<string, string | undefined>) =>
  `${path}?${new URLSearchParams(Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]))}`.replace(
    /\?$/,
    "",
  );

/** The archive's screen, with the fields of its search filled in. */
export const archiveAddress = (fields: Record<string, string>) => withQuery("#/archive", fields);

/** A game of the archive on the analysis board, at the start or where it first came to `line`'s position. */
export const archivedAddress = (id: number, line?: Line) =>
  withQuery("#/analysis/archive", { game: id.toString(36), position: line?.start ?? undefined });
