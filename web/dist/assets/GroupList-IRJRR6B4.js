/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-MGAAVOZ5.js";import"./chunk-ZJYKTXWW.js";import"./chunk-PWOLWT72.js";import"./chunk-OP6RRSMK.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
