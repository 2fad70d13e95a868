/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-TXU2F4VQ.js";import"./chunk-KQSE2YPH.js";import"./chunk-ME6UHDWX.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
