/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-B2O2TWE4.js";import"./chunk-KQSE2YPH.js";import"./chunk-ME6UHDWX.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
