/**
 * A seeded trial of the verifier: how often is its verdict the true one?
 *
 * <p>{@link io.github.doodleraster.trial.TrialRecorder} has OpenGL draw ordinary scenes with right
 * and wrong ports, and {@link io.github.doodleraster.trial.TrialJudge} judges the recording, with
 * no device. The trial uses only the verifier's public types, and its faults are chosen with no
 * regard to what the verifier has a name for.
 *
 * <p>{@code TrialTest} runs one seed. These record seeds 200 to 209 on this machine's device, and
 * judge them in about two seconds a verdict:
 *
 * <pre>
 * mvn -q test-compile dependency:build-classpath -Dmdep.outputFile=target/classpath
 * classes="target/classes:target/test-classes:$(cat target/classpath)"
 * java -cp "$classes" io.github.doodleraster.trial.TrialRecorder FOLDER 200 209
 * java -cp "$classes" io.github.doodleraster.trial.TrialJudge FOLDER
 * </pre>
 */
package io.github.doodleraster.trial;
