const tables: Record<string, Record<string, unknown>> = {};

export const repo = {
  find: (table: string, id: string) => tables[table]?.[id],
  get: (table: string, id: string) => tables[table]?.[id],
};
