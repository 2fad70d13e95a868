/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-JYCASLXJ.js";import"./chunk-O7EMMRUU.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
