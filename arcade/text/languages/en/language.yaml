# An English message is its own key, so this folder holds only the names and the plurals.
name: English
english_name: English
