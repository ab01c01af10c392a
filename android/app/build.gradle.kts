// The app. `cargo xtask` puts the core, its bindings and the launcher icon in `target/android/`.

plugins {
    alias(libs.plugins.android)
    alias(libs.plugins.compose)
}

val checkout: File = rootDir.parentFile
val generated: File = checkout.resolve("target/android")

/** The version of the Cargo workspace. */
val release: String =
    providers
        .fileContents(layout.settingsDirectory.file("../Cargo.toml"))
        .asText
        .get()
        .substringAfter("\nversion = \"")
        .substringBefore('"')

fun environment(name: String): String? = providers.environmentVariable(name).orNull

android {
    namespace = "app.pushbox"
    compileSdk = 36

    defaultConfig {
        minSdk = 26
        targetSdk = 36
        versionName = release
        versionCode = release.split('.').fold(0) { code, part -> code * 1000 + part.toInt() }
        // Only the ABIs that the core was built for: JNA brings seven.
        ndk.abiFilters += generated.resolve("jniLibs").list().orEmpty().ifEmpty { arrayOf("arm64-v8a") }
    }

    // Tests, lint and the APK then share one compilation.
    testBuildType = "release"
    buildFeatures.compose = true
    // The core translates. These are for the few words that the libraries give a screen reader.
    androidResources.localeFilters += listOf("en", "zh-rCN")
    // Compressed libraries keep the APK small.
    packaging.jniLibs.useLegacyPackaging = true

    sourceSets.named("main") {
        kotlin.directories += generated.resolve("bindings").path
        res.directories += generated.resolve("res").path
        jniLibs.directories += generated.resolve("jniLibs").path
    }

    buildTypes.named("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
        signingConfig =
            environment("PUSHBOX_KEYSTORE")?.let { keystore ->
                signingConfigs.create("release") {
                    storeFile = file(keystore)
                    storePassword = environment("PUSHBOX_KEYSTORE_PASSWORD")
                    keyAlias = environment("PUSHBOX_KEY_ALIAS")
                    keyPassword = environment("PUSHBOX_KEY_PASSWORD") ?: storePassword
                }
            }
    }

    lint {
        warningsAsErrors = true
        textReport = true
        // `lint` checks all that the release build's own run would.
        checkReleaseBuilds = false
        ignoreTestSources = true
        // These ask the network for newer versions.
        disable += listOf("AndroidGradlePluginVersion", "GradleDependency", "NewerVersionAvailable", "OldTargetApi")
        // There is an x86_64 library whenever there is an NDK to build it.
        disable += "ChromeOsAbiSupport"
    }

    testOptions.unitTests {
        isIncludeAndroidResources = true
        all { test ->
            test.systemProperty("pushbox.checkout", checkout.path)
            test.systemProperty("robolectric.graphicsMode", "NATIVE")
            providers.gradleProperty("api").orNull?.let { test.systemProperty("robolectric.enabledSdks", it) }
            test.jvmArgs(
                "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED",
                "--add-opens=java.base/java.io=ALL-UNNAMED",
                "--enable-native-access=ALL-UNNAMED",
                // The run is too short for the optimizing compiler to repay its time.
                "-XX:TieredStopAtLevel=1",
                "-XX:ReservedCodeCacheSize=256m",
                "-XX:+UseParallelGC",
            )
            test.maxHeapSize = "3g"
            test.testLogging.events("passed", "failed")
            test.testLogging.setExceptionFormat("full")
            test.doNotTrackState("The tests read the core and the scripts, and write screenshots.")
        }
    }
}

composeCompiler.stabilityConfigurationFiles.add(layout.projectDirectory.file("compose-stability.conf"))

dependencies {
    implementation(platform(libs.compose.bom))
    implementation(libs.compose.material3)
    implementation(libs.activity.compose)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
    testImplementation(libs.compose.test)
}
