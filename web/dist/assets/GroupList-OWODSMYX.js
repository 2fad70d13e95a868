/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-IWB2ZC3Q.js";import"./chunk-65ICGERW.js";import"./chunk-DFQWGHBZ.js";import"./chunk-OQCBE4RK.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
