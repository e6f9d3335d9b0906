# This club's settings. The file is public: the key and passwords belong in .env.
format: 1
mail: folder
send-limit: 19
