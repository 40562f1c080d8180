// Serves the current folder on this machine, for the examples that run in a browser.
//   node browser.mjs               prints an address to open.
//   node browser.mjs OUT           opens the page in headless Chromium with ?save. The page sees the
//                                  folder OUT as out/, and PUTs files there until frame.png has come.
//   node browser.mjs OUT --manual  does the same, but leaves it to you to open the page, on your own GPU.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdir, mkdtemp, readFile, rm, writeFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {tmpdir} from 'node:os';
import {basename, extname, join} from 'node:path';

const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png'};
const PATIENCE_SECONDS = 120;
const [out, manual] = process.argv.slice(2);

let finish;
const finished = new Promise(resolve => finish = resolve); // with what went wrong, if anything

const server = createServer(async (request, response) => {
  const {pathname} = new URL(request.url, 'http://localhost');
  const isOutput = out && pathname.startsWith('/out/');
  const file = isOutput ? join(out, basename(pathname)) : join('.', pathname === '/' ? 'index.html' : pathname);
  try {
    if (request.method === 'PUT' && isOutput) {
      await writeFile(file, request);
      response.end(() => basename(file) === 'frame.png' && finish());
    } else {
      const bytes = await readFile(file);
      response.writeHead(200, {'Content-Type': TYPES[extname(file)] ?? 'text/plain'}).end(bytes);
    }
  } catch (error) {
    response.writeHead(404).end();
    if (!['favicon.ico', 'arguments.f32'].includes(basename(file))) finish(error.message);
  }
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const address = `http://127.0.0.1:${server.address().port}/`;

if (!out || manual) console.log(`Open ${address}${out ? '?save' : ''}`);
if (out) {
  await mkdir(out, {recursive: true});
  const failure = await (manual ? finished : drawInChromium());
  if (failure) console.error(failure);
  process.exit(failure ? 1 : 0);
}

async function drawInChromium() {
  const profile = await mkdtemp(join(tmpdir(), 'doodle-'));
  const chromium = spawn(process.env.CHROMIUM ?? 'chromium', [
    '--headless', '--no-first-run', `--user-data-dir=${profile}`, '--enable-logging=stderr',
    '--disable-background-networking', '--disable-component-update', '--disable-sync',
    '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    // SwiftShader draws both WebGL and WebGPU, so no GPU is needed.
    '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--enable-unsafe-webgpu',
    '--use-webgpu-adapter=swiftshader', '--enable-features=Vulkan', '--use-vulkan=swiftshader',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), // As root it will not start with one.
    `${address}?save`,
  ], {stdio: ['ignore', 'ignore', 'pipe']});
  const closed = new Promise(resolve => chromium.on('close', resolve));

  let log = '';
  chromium.stderr.on('data', text => {
    log += text;
    const messages = text.toString().match(/(?<=:CONSOLE\S*\] )[^]*/);
    if (messages) process.stderr.write(messages[0]);
    if (/:CONSOLE\S*\] "Uncaught/.test(log)) finish('The page failed.');
  });
  chromium.on('error', error => finish(error.message));
  closed.then(() => finish(`Chromium ended early:\n${log}`));
  setTimeout(finish, 1000 * PATIENCE_SECONDS, `No frame came in ${PATIENCE_SECONDS} s:\n${log}`);

  const failure = await finished;
  chromium.kill();
  await closed;
  await rm(profile, {recursive: true, force: true, maxRetries: 5});
  return failure;
}
