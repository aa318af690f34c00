import lit.formats

config.name = "kernels"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll"]
