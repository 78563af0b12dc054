package thesis

import "github.com/lexd-project/lexd/internal/lab/thesis/system"

const (
	instances = system.Instances
	words     = system.Words
)

// published holds the percentages that the thesis prints in its tables and text.
var published = map[label]map[system.Measure]float64{
	// Table 3.8, and sections 3.1, 3.3 and 3.6.
	{"M", "DC"}: {instances: 6.74, system.HighShare: 82.8, system.High: 3.8},
	{"M", "BP"}: {instances: 6.40}, {"M", "C4.5"}: {instances: 5.42}, {"M", "IGTREE"}: {instances: 5.14},
	{"M", "IB1"}: {instances: 5.09}, {"M", "IB1-IG"}: {instances: 4.78}, {"M", "bias"}: {instances: 29.0},

	{"A", "DC"}: {instances: 3.99, system.HighShare: 83.2},
	{"A", "BP"}: {instances: 1.40}, {"A", "C4.5"}: {instances: 1.63}, {"A", "IGTREE"}: {instances: 1.39},
	{"A", "IB1"}: {instances: 1.44}, {"A", "IB1-IG"}: {instances: 1.05}, {"A", "bias"}: {instances: 18.8},

	{"G", "DC"}: {instances: 15.52, system.HighShare: 83.2},
	{"G", "BP"}: {instances: 8.02}, {"G", "C4.5"}: {instances: 3.76}, {"G", "IGTREE"}: {instances: 3.71},
	{"G", "IB1"}: {instances: 4.69}, {"G", "IB1-IG"}: {instances: 3.10, words: 20.1}, {"G", "bias"}: {instances: 81.2},

	{"Y", "DC"}: {instances: 10.07, system.HighShare: 60.3},
	{"Y", "BP"}: {instances: 0.63}, {"Y", "C4.5"}: {instances: 0.62}, {"Y", "IGTREE"}: {instances: 0.46},
	{"Y", "IB1"}: {instances: 0.66}, {"Y", "IB1-IG"}: {instances: 0.40},

	{"S", "DC"}: {instances: 13.39, system.HighShare: 60.3},
	{"S", "BP"}: {instances: 3.76}, {"S", "C4.5"}: {instances: 3.09}, {"S", "IGTREE"}: {instances: 7.36},
	{"S", "IB1"}: {instances: 2.57}, {"S", "IB1-IG"}: {instances: 2.50},

	// Table 7.2, and sections 4.2.3 and 7.2.
	{"M-A-G-Y-S adaptive", "IGTREE"}: {instances: 10.59, G: 6.34, words: 54.4},
	{"M-Y-S-A-G adaptive", "IGTREE"}: {instances: 11.29, G: 6.78, words: 60.1},
	{"M-G-S adaptive", "IGTREE"}:     {instances: 7.86, G: 3.99, S: 4.10},
	{"M-S-G adaptive", "IGTREE"}:     {instances: 9.27, G: 5.43},
	{"M-A-G-Y-S adaptive", "BP"}:     {instances: 13.58, G: 6.80},
	{"M-Y-S-A-G adaptive", "BP"}:     {instances: 14.26, G: 7.89},
	{"M-G-S adaptive", "BP"}:         {instances: 12.92, G: 6.70},
	{"M-S-G adaptive", "BP"}:         {instances: 13.56, G: 7.60},

	// Tables 7.2 and 7.6, and sections 5.2 and 5.4. Table 7.2 does not say which coding its BP has on GS.
	{"GS", "DC"}:        {instances: 18.46, G: 15.52},
	{"GS", "BP"}:        {instances: 12.14, G: 7.65},
	{"GS", "IGTREE"}:    {instances: 7.41, G: 3.79, S: 4.0},
	{"GS", "IB1"}:       {instances: 7.60, G: 4.23},
	{"GS", "IB1-IG"}:    {instances: 6.82, G: 3.39, S: 3.77, words: 38.88},
	{"G/S", "DC"}:       {instances: 18.49, G: 15.52, S: 4.2},
	{"G/S", "BP"}:       {instances: 13.19, G: 8.10},
	{"G/S", "IGTREE"}:   {instances: 8.19, G: 3.72, S: 4.7},
	{"G/S", "IB1"}:      {instances: 7.62, G: 3.76},
	{"G/S", "IB1-IG"}:   {instances: 6.68, G: 3.14, S: 3.79, words: 36.71},
	{"ART/S", "IGTREE"}: {instances: 9.75, G: 5.44, S: 4.7},

	// Section 5.3.
	{"central2", "IGTREE"}: {instances: 1.6},

	// Table 7.2, and sections 6.2 and 6.3.
	{"RND-GS", "IGTREE"}: {instances: 9.26, G: 5.29},
	{"RND-GS", "IB1"}:    {instances: 9.29, G: 5.65},
	{"RND-GS", "IB1-IG"}: {instances: 7.85, G: 4.98},
	{"TYP-GS", "IGTREE"}: {instances: 7.44, G: 3.82, system.HighShare: 32},
	{"TYP-GS", "IB1"}:    {instances: 7.51, G: 4.13, system.HighShare: 32},
	{"TYP-GS", "IB1-IG"}: {instances: 6.86, G: 3.34, system.HighShare: 32},
	{"OCC-GS", "IGTREE"}: {instances: 9.53, G: 5.93, system.HighShare: 10.3},
	{"OCC-GS", "IB1"}:    {instances: 7.56, G: 4.18, system.HighShare: 10.3, system.High: 5.48},
	{"OCC-GS", "IB1-IG"}: {instances: 6.76, G: 3.20, system.HighShare: 10.3},

	// Table 7.6 and section 7.2.
	{"G-S adaptive", "IB1-IG"}: {instances: 6.03, G: 3.14, S: 3.05, words: 33.79},
	{"GS-ARBITER", "IGTREE"}:   {G: 2.88, words: 35.80},

	// Tables 7.1 and 7.11.
	{"G/S 3-1-3 reproduced", "IB1-IG"}: {instances: 3.88, G: 1.30, S: 2.73, words: 24.96},
	{"GS 3-1-3 reproduced", "IB1-IG"}:  {instances: 3.86, G: 1.31, S: 2.73, words: 24.82},
	{"GS 4-1-4 reproduced", "IB1-IG"}:  {instances: 2.10, G: 0.58, S: 1.61, words: 14.63},
	{"GS 5-1-5 reproduced", "IB1-IG"}:  {instances: 1.20, G: 0.26, S: 0.98, words: 8.85},
	{"GS 6-1-6 reproduced", "IB1-IG"}:  {instances: 0.71, G: 0.12, S: 0.61, words: 5.48},
}
