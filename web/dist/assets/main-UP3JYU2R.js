/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-QLBHXYCO.js";import"./chunk-U4IVTHVR.js";import"./chunk-PX2OQ32E.js";
