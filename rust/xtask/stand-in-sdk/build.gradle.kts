// Fetches what StandInSdk.java needs and runs it. Properties: `jdk` (the home of a JDK 17) and `sdk` (the folder to fill).

val android: Configuration by configurations.creating { isTransitive = false }
val asm: Configuration by configurations.creating

repositories {
    mavenCentral()
}

dependencies {
    android("org.robolectric:android-all:16-robolectric-13921718")
    asm("org.ow2.asm:asm:9.11.1")
}

tasks.register<Exec>("write") {
    executable = "${project.property("jdk")}/bin/java"
    args("-cp", asm.asPath, "StandInSdk.java", android.asPath, "${project.property("sdk")}")
}
