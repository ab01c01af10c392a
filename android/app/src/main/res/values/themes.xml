<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Pushbox" parent="android:Theme.Material.Light.NoActionBar">
        <item name="android:windowBackground">@color/background</item>
    </style>
</resources>
