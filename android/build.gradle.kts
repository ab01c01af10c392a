// Checks the style of the Kotlin sources. The app is in `app/`.

val ktlint: Configuration by configurations.creating { isTransitive = false }

dependencies {
    ktlint(variantOf(libs.ktlint) { classifier("all") })
}

mapOf("ktlint" to emptyList(), "ktlintFormat" to listOf("--format")).forEach { (name, options) ->
    tasks.register<JavaExec>(name) {
        group = "verification"
        classpath = ktlint
        mainClass = "com.pinterest.ktlint.Main"
        jvmArgs("-XX:TieredStopAtLevel=1")
        args(options + listOf("--relative", "*.kts", "app/*.kts", "app/src/**/*.kt"))
    }
}
