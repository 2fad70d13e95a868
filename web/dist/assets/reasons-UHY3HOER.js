/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-37PNEUQF.js";import"./chunk-ONGI7JHE.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
