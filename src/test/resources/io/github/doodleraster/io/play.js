// Plays cat-poses in whichever engine is on the page, and prints each pose's duration and pixels.
const WIDTH = 20;
const HEIGHT = 16;

function print(lines) {
  document.body.appendChild(document.createElement('pre')).textContent = lines.join('\n');
}

function describe(milliseconds, canvas) {
  const copy = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const bytes = copy.getImageData(0, 0, WIDTH, HEIGHT).data;
  const argb = [];
  for (let i = 0; i < bytes.length; i += 4) {
    argb.push(bytes[i + 3] << 24 | bytes[i] << 16 | bytes[i + 1] << 8 | bytes[i + 2]);
  }
  return `${Math.round(milliseconds)} ms [${argb}]`;
}

function inPhaser() {
  new Phaser.Game({
    type: Phaser.WEBGL, width: WIDTH, height: HEIGHT, audio: {noAudio: true},
    loader: {imageLoadType: 'HTMLImageElement'},
    scene: {
      preload() {
        this.load.aseprite('cat', 'cat-poses.png', 'cat-poses.json');
      },
      create() {
        this.anims.createFromAseprite('cat');
        const cat = this.add.sprite(WIDTH / 2, HEIGHT / 2).play({key: 'cat-poses', repeat: -1});
        print(cat.anims.currentAnim.frames.map(frame => {
          cat.anims.setCurrentFrame(frame);
          this.game.renderer.preRender();
          this.game.scene.render(this.game.renderer);
          this.game.renderer.postRender();
          return describe(frame.duration, this.game.canvas);
        }));
      },
    },
  });
}

async function inPixi() {
  const app = new PIXI.Application();
  await app.init({width: WIDTH, height: HEIGHT, preference: 'webgl', autoStart: false});
  // Workers and bitmaps would not keep to the test's virtual time.
  PIXI.Assets.setPreferences({preferWorkers: false, preferCreateImageBitmap: false});
  await PIXI.Assets.init({skipDetections: true});
  const sheet = await PIXI.Assets.load('cat-poses.json');
  const cat = new PIXI.AnimatedSprite(sheet.animations['cat-poses']);
  cat.animationSpeed = 5 / 60;
  app.stage.addChild(cat);
  print(cat.textures.map((texture, i) => {
    cat.gotoAndStop(i);
    app.render();
    return describe(1000 / 60 / cat.animationSpeed, app.canvas);
  }));
}

addEventListener('error', event => print([event.message]));
addEventListener('unhandledrejection', event => print([event.reason]));
if (window.Phaser) {
  inPhaser();
} else {
  inPixi();
}
