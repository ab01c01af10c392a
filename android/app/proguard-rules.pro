# JNA reaches its own classes and the bindings' native methods, structures and callbacks by name.
-dontwarn java.awt.**
-keep class com.sun.jna.** { *; }
-keep class * extends com.sun.jna.** { *; }
-keep class uniffi.** { *; }
