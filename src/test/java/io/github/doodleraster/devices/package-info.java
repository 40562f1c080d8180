/**
 * Tests of the reference and the verifier against what real devices draw. Those that need a device
 * or a shader compiler are tagged {@code live}; the others read recorded frames.
 *
 * <p>{@code -Ddoodle.scenes=N} draws N seeded scenes of each kind, and a failure gives the seed and
 * the first pixel that differs. To record a device, on Linux and x86-64 with EGL:
 *
 * <pre>
 * mvn -q test-compile dependency:build-classpath -Dmdep.outputFile=target/classpath
 * classes="target/classes:target/test-classes:$(cat target/classpath)"
 * java -cp "$classes" io.github.doodleraster.devices.Recorder FOLDER [SCENE.json ...]
 * </pre>
 *
 * <p>That writes each scene's frame, vertices and sines, ready for {@code compare}; with no scenes,
 * those of the ports. {@code -Ddoodle.device=N} picks one of several devices.
 */
package io.github.doodleraster.devices;
