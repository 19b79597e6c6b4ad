// Package pages says what is on the screen, as plain data. A screen fills a page, and package view draws it.
package pages
