/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-TP36FSUY.js";import"./chunk-QLBHXYCO.js";import"./chunk-U4IVTHVR.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
