package test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minillc"
)

var (
	mutants     = flag.Uint64("mutants", 600, "how many mutants TestMutants tries")
	firstMutant = flag.Uint64("first-mutant", 0, "the seed of the first")
	corpus      = flag.String("corpus", "reports/*/*.ll", "the files to mutate")
	runMutants  = flag.Bool("run-mutants", false, "also compare each mutant's code with its IR in the simulator")
)

// A mutation puts one word of a family in the place of another, which often leaves the IR valid.
var families = [][]string{
	strings.Split("i1;i2;i7;i8;i16;i24;i32;i33;i48;i64;i65;i128;i200;<1 x i32>;<2 x i8>;<3 x i1>;<3 x i16>;<5 x i3>;<2 x i64>;<2 x i65>", ";"),
	strings.Split("half;bfloat;float;double;fp128;<1 x float>;<2 x half>;<3 x bfloat>;<5 x double>", ";"),
	strings.Split("i32;i64;float;double;ptr;ptr addrspace(3);{};[0 x i8];{ i1, half };[3 x i24];<{ i8, ptr }>;<2 x ptr>", ";"),
	strings.Split("addrspace(0);addrspace(1);addrspace(2);addrspace(3);addrspace(4);addrspace(5);addrspace(6);addrspace(7);addrspace(101)", ";"),
	strings.Split("align 1;align 2;align 4;align 8;align 16;align 4096", ";"),
	strings.Split("load;load volatile", ";"),
	strings.Fields("add sub mul udiv sdiv urem srem shl lshr ashr and or xor"),
	strings.Fields("fadd fsub fmul fdiv frem"),
	strings.Fields("xchg nand max umin uinc_wrap usub_sat fmax fadd add"),
	strings.Fields("unordered monotonic acquire release acq_rel seq_cst"),
	strings.Fields("sext zext trunc bitcast fptosi fptoui sitofp uitofp fpext fptrunc ptrtoint inttoptr"),
	strings.Fields("amdgpu_kernel ptx_kernel fastcc spir_kernel"),
	strings.Fields("internal private weak linkonce_odr available_externally extern_weak common appending"),
	strings.Fields("noundef inreg signext zeroext byval(i24) byref({}) sret(i8)"),
}

var (
	operandText    = regexp.MustCompile(`(%[\w.]+|-?\b\d+)[,)\n]`)
	definitionText = regexp.MustCompile(`(?ms)^define .*?^}\n`)
	commentText    = regexp.MustCompile(`(?m)^;.*\n`)
	oddConstants   = strings.Fields("poison undef zeroinitializer zeroinitializer null 1 -1 31 64 2147483648 -9223372036854775808 -0.0 0x7FF8000000000000")
)

// fewFunctions keeps about one of the functions of a long file.
func fewFunctions(r *rand.Rand, text string) string {
	count := len(definitionText.FindAllStringIndex(text, -1))
	if count <= 3 {
		return text
	}
	kept := r.IntN(count)
	return definitionText.ReplaceAllStringFunc(text, func(function string) string {
		if kept--; kept == -1 {
			return function
		}
		return ""
	})
}

func mutate(r *rand.Rand, text string) string {
	if places := operandText.FindAllStringSubmatchIndex(text, -1); r.IntN(4) == 0 && len(places) > 0 {
		place := places[r.IntN(len(places))]
		return text[:place[2]] + oddConstants[r.IntN(len(oddConstants))] + text[place[3]:]
	}
	for range 30 {
		family := families[r.IntN(len(families))]
		from, to := family[r.IntN(len(family))], family[r.IntN(len(family))]
		if strings.Contains(text, from) {
			return regexp.MustCompile(`([ (<\[{])`+regexp.QuoteMeta(from)+`([ ,)>\]\n])`).ReplaceAllString(text, "${1}"+to+"${2}")
		}
	}
	return text
}

// TestMutants checks that IR near to valid programs gives code or a located error, and never an internal one.
func TestMutants(t *testing.T) {
	paths, err := filepath.Glob(*corpus)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s: %v", *corpus, err)
	}
	compiled, seen, numbers := uint64(0), map[string]bool{}, regexp.MustCompile(`function \S+|@\S+|\d+`)
	for seed := *firstMutant; seed < *firstMutant+*mutants; seed++ {
		r := rand.New(rand.NewPCG(seed, 0))
		text := fewFunctions(r, commentText.ReplaceAllString(readText(t, paths[r.IntN(len(paths))]), ""))
		for range 1 + r.IntN(2) {
			text = mutate(r, text)
		}
		options := minillc.Options{CPU: amdProcessors[r.IntN(len(amdProcessors))], NoOptimize: r.IntN(3) == 0}
		if strings.Contains(text, "nvvm") || strings.Contains(text, "ptx") || !strings.Contains(text, "amd") && r.IntN(2) == 0 {
			options.CPU = "sm_80"
		}
		_, err := tryCompile(t, text, options)
		if err == nil {
			if compiled++; *runMutants {
				_, err = compareWithIR(t, text, options)
			}
		}
		if kind, _, _ := strings.Cut(numbers.ReplaceAllString(fmt.Sprint(err), ""), "\n"); err != nil && !isLocated(err) && !seen[kind] {
			seen[kind] = true
			t.Errorf("mutant %d on %s, -O0 %v: %v\n%s", seed, options.CPU, options.NoOptimize, err, text)
		}
	}
	if t.Logf("%d of %d mutants compiled", compiled, *mutants); compiled < *mutants/10 {
		t.Error("too few reached the back ends")
	}
}

var intrinsics = flag.String("intrinsics", `
	amdgcn.ballot amdgcn.readlane amdgcn.readfirstlane amdgcn.writelane amdgcn.class amdgcn.div.scale amdgcn.div.fmas amdgcn.rcp
	amdgcn.frexp.exp amdgcn.frexp.mant amdgcn.fmul.legacy amdgcn.cubeid amdgcn.cvt.pkrtz amdgcn.lerp amdgcn.ubfe amdgcn.sffbh amdgcn.mul.u24
	amdgcn.dispatch.ptr amdgcn.s.nop amdgcn.s.getreg amdgcn.s.setprio amdgcn.iglp.opt amdgcn.sched.group.barrier amdgcn.atomic.inc
	nvvm.reflect nvvm.fabs nvvm.ex2.approx nvvm.sqrt.f nvvm.shfl.sync.idx.i32 nvvm.ldg.global.i nvvm.ldu.global.i nvvm.barrier0 nvvm.clz.i
	annotation ptr.annotation var.annotation fake.use pseudoprobe is.constant objectsize ptrmask stacksave stackrestore
	returnaddress invariant.start experimental.memset.pattern vector.extract vector.insert powi ldexp`,
	"the names that TestIntrinsicsWithWrongTypes calls")

func TestIntrinsicsWithWrongTypes(t *testing.T) {
	types := strings.Split("i1;i8;i16;i32;i32;i32;i64;i128;half;bfloat;float;float;double;ptr;ptr addrspace(3);<2 x half>;<3 x i32>;{};{ i32, i1 }", ";")
	r := rand.New(rand.NewPCG(*firstMutant, 0))
	for name := range strings.FieldsSeq(*intrinsics) {
		var options minillc.Options
		for range *mutants / 4 {
			// Few different types in one call make it likelier to get past the verifier.
			few := []string{types[r.IntN(len(types))], types[r.IntN(len(types))], "i32"}[:1+r.IntN(3)]
			result := slices.Concat(few, few, []string{"void"})[r.IntN(2*len(few)+1)]
			var params, args []string
			for i := range r.IntN(5) {
				typeName := few[r.IntN(len(few))]
				params = append(params, fmt.Sprintf("%s %%a%d", typeName, i))
				args = append(args, []string{params[i], params[i], typeName + " zeroinitializer", typeName + " poison"}[r.IntN(4)])
			}
			body := fmt.Sprintf("%%r = call %s @llvm.%s(%s)\n  ret %[1]s %%r", result, name, strings.Join(args, ", "))
			if result == "void" {
				body = strings.TrimSuffix(strings.TrimPrefix(body, "%r = "), " %r")
			}
			text := fmt.Sprintf("define %s @f(%s) {\n  %s\n}", result, strings.Join(params, ", "), body)
			if strings.HasPrefix(name, "amdgcn") || !strings.HasPrefix(name, "nvvm") && r.IntN(2) == 0 {
				options.CPU = amdProcessors[r.IntN(len(amdProcessors))]
			} else {
				options.CPU = "sm_80"
			}
			if _, err := tryCompile(t, text, options); err != nil && !isLocated(err) {
				t.Errorf("%s: %v\n%s", options.CPU, err, text)
				break
			}
		}
	}
}
