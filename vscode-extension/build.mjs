// Fills dist/ with what the package needs: the bundle, the server's wheel and the licence.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { platform } from "node:process";
import { buildSync } from "esbuild";

rmSync("dist", { recursive: true, force: true });
buildSync({
  entryPoints: ["src/extension.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});
const python = platform === "win32" ? "py" : "python3";
execFileSync(python, ["-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", "dist", ".."], {
  stdio: "inherit",
});
copyFileSync("../LICENSE", "dist/LICENSE");
