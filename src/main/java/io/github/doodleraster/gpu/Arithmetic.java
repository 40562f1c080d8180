package io.github.doodleraster.gpu;

/**
 * The shader operations whose last bits differ between devices. A stage that uses these for every
 * function, division and sum of products computes exactly as the device does. A lone {@code +},
 * {@code -} or {@code *} is the same everywhere, so Java's will do.
 */
public interface Arithmetic {
  /** GLSL's {@code sin(x)}. */
  float sin(float x);

  /** GLSL's {@code a / b}. */
  float div(float a, float b);

  /** GLSL's {@code a * b + c}, which some devices round once and others twice. */
  float mad(float a, float b, float c);

  /** GLSL's {@code dot(a, b)} in two dimensions. */
  float dot(float ax, float ay, float bx, float by);

  /** GLSL's {@code dot(a, b)} in three dimensions. */
  float dot(float ax, float ay, float az, float bx, float by, float bz);

  /** GLSL's {@code position = matrix * position}. */
  void transform(Matrix matrix, Position position);

  /** GLSL's {@code round(x)}: ties go to the even neighbour. */
  default float round(float x) {
    return (float) Math.rint(x);
  }

  /** GLSL's {@code fract(x)}, which is {@code x - floor(x)}. */
  default float fract(float x) {
    return x - (float) Math.floor(x);
  }

  /** GLSL's {@code pow(x, y)}, for a finite x above 0. */
  default float pow(float x, float y) {
    return (float) StrictMath.pow(x, y);
  }

  /** GLSL's {@code cos(x)}. Unless overridden, it is the sine a quarter turn on. */
  default float cos(float x) {
    return sin(x + (float) (Math.PI / 2));
  }

  /** GLSL's {@code floor(x)}. */
  default float floor(float x) {
    return (float) Math.floor(x);
  }

  /** GLSL's {@code mix(a, b, t)}, which is {@code a + t * (b - a)} on every profile. */
  default float mix(float a, float b, float t) {
    return mad(t, b - a, a);
  }

  /** GLSL's {@code smoothstep(low, high, x)}, for {@code low < high}. */
  default float smoothstep(float low, float high, float x) {
    float t = Math.min(Math.max(div(x - low, high - low), 0), 1);
    return t * t * (3 - 2 * t);
  }

  /** GLSL's {@code sqrt(x)}, for x from 0. */
  default float sqrt(float x) {
    return (float) Math.sqrt(x);
  }

  /**
   * GLSL's {@code inversesqrt(x)}, for x above 0. {@code normalize(p)} is p times that of {@code
   * dot(p, p)}.
   */
  default float inversesqrt(float x) {
    return (float) (1 / Math.sqrt(x));
  }

  /** GLSL's {@code exp(x)}. */
  default float exp(float x) {
    return (float) StrictMath.exp(x);
  }

  /** GLSL's {@code exp2(x)}. */
  default float exp2(float x) {
    return (float) StrictMath.pow(2, x);
  }

  /** GLSL's {@code log(x)}, for x above 0. */
  default float log(float x) {
    return (float) StrictMath.log(x);
  }

  /** GLSL's {@code log2(x)}, for x above 0. */
  default float log2(float x) {
    return (float) (StrictMath.log(x) / StrictMath.log(2));
  }

  /** GLSL's {@code tan(x)}. */
  default float tan(float x) {
    return div(sin(x), cos(x));
  }

  /** GLSL's {@code atan(y, x)}, from -pi to pi, where x and y are not both 0. */
  default float atan(float y, float x) {
    return (float) StrictMath.atan2(y, x);
  }

  /** GLSL's {@code mod(x, y)}, which is {@code x - y * floor(x / y)} and so has the sign of y. */
  default float mod(float x, float y) {
    return mad(-y, floor(div(x, y)), x);
  }

  /** GLSL's {@code length(vec2(x, y))}. */
  default float length(float x, float y) {
    return sqrt(dot(x, y, x, y));
  }

  /** GLSL's {@code step(edge, x)}: 0 below the edge, and 1 from there on. */
  default float step(float edge, float x) {
    return x < edge ? 0 : 1;
  }

  /** GLSL's {@code clamp(x, low, high)}. */
  default float clamp(float x, float low, float high) {
    return Math.min(Math.max(x, low), high);
  }
}
