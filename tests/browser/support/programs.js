// What the specs of programs share.

export const STAIRS = `@cache
def ways(n):
    if n < 2:
        return 1
    return ways(n - 1) + ways(n - 2)
print(ways(6))`;

export async function paste(page, field, text) {
  await field.selectText();
  await page.keyboard.insertText(text);
}
