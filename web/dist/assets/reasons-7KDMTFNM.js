/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-RJVI3NOT.js";import"./chunk-OQCBE4RK.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
