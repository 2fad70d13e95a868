/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-5RGW7ULV.js";import"./chunk-PWGRG7TM.js";import"./chunk-RKM5FNBN.js";import"./chunk-O7EMMRUU.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
