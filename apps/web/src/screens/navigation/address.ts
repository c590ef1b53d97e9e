/** Goes to a route, such as `"/peach"`. With `replace`, the browser's Back button skips the one left. */
export function navigate(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

export const goHome = () => navigate("/");
