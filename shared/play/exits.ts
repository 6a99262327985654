/** Where the results of a game can lead, apart from another game or its review. */
export const EXIT_LABELS = { home: 'action.home', calendar: 'daily.calendar' } as const;
export type Exit = keyof typeof EXIT_LABELS;
