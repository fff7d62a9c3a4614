// Package webkit holds the tests that run the app in Safari's engine. They are built only on Linux, where WebKitGTK has a driver.
package webkit
