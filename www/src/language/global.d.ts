/** Each language's script adds its catalogue to this, by its code. */
declare var HangtimeLanguages: Record<string, Readonly<Record<string, string>>> | undefined;
