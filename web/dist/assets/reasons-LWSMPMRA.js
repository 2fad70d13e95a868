/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-IRWWMSS6.js";import"./chunk-7C2MDOGV.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
